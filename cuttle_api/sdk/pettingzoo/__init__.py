"""Every rule set as a PettingZoo environment. It needs the extra `rl`. See docs/pettingzoo.md."""

try:
    from cuttle_api.sdk.pettingzoo._environment import Env, env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"{__name__} needs {error.name}, which comes with the extra `rl`. "
        "In a checkout, run: pip install '.[rl]'. Elsewhere: pip install pettingzoo gymnasium",
        name=error.name,
    ) from None

__all__ = ["Env", "env"]
