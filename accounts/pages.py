"""Where the links in our mail lead. Only a POST acts, since mail filters open every link."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from accounts import emails
from accounts.api.serializers import ResetSerializer
from accounts.services import credentials
from cuttle_api.core.decorators import rate_limited
from cuttle_api.core.errors import BadField
from cuttle_api.core.pages import BAD_LINK, message_page
from cuttle_api.core.rate_limits import PAGE


# These use no cookie: the token in the link is the whole proof.
@rate_limited(PAGE)
@csrf_exempt
def verify(request: HttpRequest) -> HttpResponse:
    token, title = request.GET.get("token", ""), "Verify your address"
    user = emails.user_for_token(token, emails.VERIFY)
    if user is None:
        return message_page(request, title, BAD_LINK, status=400)
    if request.method != "POST":
        return message_page(
            request, title, f"Use {user.email} for {user.username}?", button="Verify"
        )
    try:
        credentials.verify_email(token=token)
    except BadField:
        return message_page(request, title, BAD_LINK, status=400)
    return message_page(request, "Verified", "We can now tell you when it is your turn.")


@rate_limited(PAGE)
@csrf_exempt
def reset(request: HttpRequest) -> HttpResponse:
    token, title = request.GET.get("token", ""), "Choose a new password"
    user = emails.user_for_token(token, emails.RESET)
    if user is None:
        return message_page(request, title, BAD_LINK, status=400)
    form = {"button": "Save", "asks_password": True}
    if request.method != "POST":
        return message_page(request, title, f"For {user.username}.", 200, **form)
    given = ResetSerializer(data={"token": token, "password": request.POST.get("password", "")})
    if not given.is_valid():
        return message_page(request, title, " ".join(given.errors["password"]), 400, **form)
    try:
        credentials.reset_password(**given.validated_data)
    except BadField:
        return message_page(request, title, BAD_LINK, status=400)
    return message_page(
        request, "Saved", "Sign in with your new password.", link=("/you", "Sign in")
    )


@rate_limited(PAGE)
@csrf_exempt
def undo_email_change(request: HttpRequest) -> HttpResponse:
    token, title = request.GET.get("token", ""), "Undo the change of address"
    change = emails.change_for_token(token)
    if change is None:
        return message_page(request, title, BAD_LINK, status=400)
    if request.method != "POST":
        text = (
            f"Use {change.old_address} for {change.user.username} again? "
            "Every device and app will be signed out."
        )
        return message_page(request, title, text, button="Undo the change")
    try:
        user = credentials.undo_email_change(token=token)
    except BadField:
        return message_page(request, title, BAD_LINK, status=400)
    text = "Everyone is signed out. If someone else may know your password, choose a new one now."
    return message_page(
        request,
        "Your address is back",
        text,
        button="Save",
        asks_password=True,
        action=emails.link_path(user, emails.RESET),
        link=("/you", "Keep my password, and sign in"),
    )
