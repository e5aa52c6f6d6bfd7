// Someone else's single-page app, which signs its user in through a popup.
import * as oauth from "./oauth4webapi.js";

const settings = new URLSearchParams(location.search);
const issuer = new URL(settings.get("server"));
const client = { client_id: settings.get("client_id") };
const back = new URL("back.html", location.href).href;
const onLoopback = { [oauth.allowInsecureRequests]: true };
const server = await oauth.processDiscoveryResponse(
  issuer,
  await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...onLoopback }),
);

async function signIn() {
  const verifier = oauth.generateRandomCodeVerifier();
  const state = oauth.generateRandomState();
  const query = new URLSearchParams({
    ...client,
    redirect_uri: back,
    response_type: "code",
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  });
  open(`${server.authorization_endpoint}?${query}`, "", "popup");
  const { data } = await new Promise((resolve) => addEventListener("message", resolve));
  const answer = oauth.validateAuthResponse(server, client, new URL(data), state);
  const { access_token } = await oauth.processAuthorizationCodeResponse(
    server,
    client,
    await oauth.authorizationCodeGrantRequest(server, client, oauth.None(), answer, back, verifier, onLoopback),
  );
  const me = await fetch(new URL("/api/v1/me", issuer), {
    headers: { Authorization: `Bearer ${access_token}` },
  });
  return (await me.json()).username;
}

const button = document.querySelector("button");
button.onclick = async () => {
  document.querySelector("output").value = await signIn().catch((fault) => fault.error ?? fault);
};
button.disabled = false;
