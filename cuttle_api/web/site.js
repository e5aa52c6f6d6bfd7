// What this server's operator has chosen, as the page was told it.
const { name = "Cuttle", signUp, guests } = document.body.dataset;

export const site = { name, needsInvitation: signUp === "invite", hasGuests: guests !== "off" };
