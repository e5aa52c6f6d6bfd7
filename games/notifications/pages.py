from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from accounts.pages import BAD_LINK, page
from games.notifications.mail import choose_mail, unsubscriber


# The token is the proof, and mail programs POST here with nothing else (RFC 8058).
@csrf_exempt
def unsubscribe(request: HttpRequest) -> HttpResponse:
    user = unsubscriber(request.GET.get("token", ""))
    if user is None:
        return page(request, "Unsubscribe", BAD_LINK, status=400)
    if request.method != "POST":
        return page(request, "Unsubscribe", "Stop all mail about your matches?", button="Stop it")
    choose_mail(user=user, kinds=[])
    return page(request, "Unsubscribed", "You will get no more mail about your matches.")
