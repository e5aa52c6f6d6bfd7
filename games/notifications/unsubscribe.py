from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from accounts.models import User
from cuttle_api.core.decorators import rate_limited
from cuttle_api.core.pages import BAD_LINK, message_page
from cuttle_api.core.rate_limits import PAGE
from games.notifications.services import choose_kinds


def unsubscribe_token(user: User) -> str:
    return signing.Signer(salt="unsubscribe").sign(user.id.hex)


def _user_for_token(token: str) -> User | None:
    try:
        user_id = signing.Signer(salt="unsubscribe").unsign(token)
    except signing.BadSignature:
        return None
    user = User.objects.filter(id=user_id).first()
    return user if user and not user.is_deleted else None


# The token is the proof, and mail programs POST here with nothing else (RFC 8058).
@rate_limited(PAGE)
@csrf_exempt
def unsubscribe(request: HttpRequest) -> HttpResponse:
    user = _user_for_token(request.GET.get("token", ""))
    if user is None:
        return message_page(request, "Unsubscribe", BAD_LINK, status=400)
    if request.method != "POST":
        return message_page(
            request, "Unsubscribe", "Stop all mail about your matches?", button="Stop it"
        )
    choose_kinds(user=user, email=[])
    return message_page(request, "Unsubscribed", "You will get no more mail about your matches.")
