"""Playing one match at a prompt."""

import time

from cuttle_api.sdk import ApiError, Client
from cuttle_api.terminal.drawing import bold, faint, names_of, plain, result_line, table_lines
from games.rules.values import Json

HELP = "Type a number or a move; or hint, offer (a draw), accept, decline, resign or quit."
RECAP = 5


class Prompt:
    def __init__(self, client: Client, match: Json) -> None:
        self.client, self.match, self.path = client, match, f"/matches/{match['id']}"
        self.told = max(0, match["version"] - RECAP)
        self.deck = self.client.get(f"{self.path}/cards") if match["game"] == "scuttle" else None

    def play(self) -> None:
        self._wait_for_the_deal()
        print(faint(HELP))
        while self.match["status"] == "active":
            self._print_new_entries()
            if self.match["legal_moves"]:
                self._draw_table()
                self._ask()
            else:
                self.match = self.client.get(self.path, wait=25, after=self.match["version"])
        if self.match["state"]:
            self._print_new_entries()
            self._draw_table()
        if summary := (self.match["result"] or {}).get("summary"):
            print(bold(plain(summary)))
        print(result_line(self.match["result"], self._names()))

    def _wait_for_the_deal(self) -> None:
        if self.match["status"] != "waiting":
            return
        you = self.match["you"]
        if you is not None and self.match["seats"][you]["status"] == "challenge":
            self.match = self.client.join(self.match)
        if self.match["invite_url"]:
            print(f"Send this link: {plain(self.match['invite_url'])}")
        print("Waiting for players…", flush=True)
        while (match := self.client.get(self.path))["status"] == "waiting":
            time.sleep(1)
        self.match = match

    def _names(self) -> list[str]:
        names, teams = names_of(self.match), [seat["team"] for seat in self.match["seats"]]
        return [
            ("you" if seat == self.match["you"] else name)
            + f" [team {team + 1}]" * (teams.count(team) > 1)
            for seat, (name, team) in enumerate(zip(names, teams, strict=True))
        ]

    def _print_new_entries(self) -> None:
        for entry in self.client.pages(f"{self.path}/moves", after=self.told):
            self.told = entry["version"]
            # A server of 0.1.0 has no summaries.
            told = entry.get("summary") or f"{self._who(entry['seat'])}: {entry['text']}"
            print(faint(f"{self.told:>4}."), plain(told), flush=True)

    def _who(self, seat: int | None) -> str:
        return "staff" if seat is None else self._names()[seat]

    def _draw_table(self) -> None:
        print("", *table_lines(self.match["state"], self._names(), self.deck), "", sep="\n")
        if prompt := self.match.get("prompt"):
            print(plain(prompt))
        for number, legal in enumerate(self.match["legal_moves"], start=1):
            print(f"{bold(f'{number:>3}')}  {plain(legal['text'])}  {faint(plain(legal['move']))}")
        if self.match["you"] in (self.match["draw_offer"] or {}).get("waiting_for", ()):
            print("You are offered a draw: accept or decline.")
        if self.match["deadline"]:
            print(f"You have {self.match['seats'][self.match['to_act'][0]]['time_left']:,.0f} s.")

    def _ask(self) -> None:
        while True:
            typed = input("> ").strip()
            try:
                if self._run_command(typed):
                    return
            except ApiError as refusal:
                if not refusal.code or refusal.status == 401:
                    raise
                print(plain(refusal))
                if refusal.code in ("stale_version", "match_not_active", "not_your_turn"):
                    self.match = self.client.get(self.path)
                    return

    def _run_command(self, typed: str) -> bool:
        """Whether the match has changed."""
        numbered = {
            str(n): each["move"] for n, each in enumerate(self.match["legal_moves"], start=1)
        }
        match typed.lower():
            case "quit" | "q":
                raise EOFError
            case "hint":
                for hint in self.client.get(f"{self.path}/hint")["moves"][:3]:
                    print(
                        f"{hint['win_chance']:>5.0%}",
                        plain(hint["text"]),
                        faint(plain(hint["move"])),
                        sep="  ",
                    )
                return False
            case "resign":
                self.match = self.client.resign(self.match)
            case "offer" | "accept" | "decline" as action:
                self.match = self.client.request(
                    "POST", f"{self.path}/draw", {"action": action}, repeatable=True
                )
            case other if other in ("", "help", "?") or (other.isdigit() and other not in numbered):
                print(HELP)
                return False
            case _:
                self.match = self.client.play(self.match, numbered.get(typed, typed))
        return True
