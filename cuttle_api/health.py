from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, JsonResponse

from cuttle_api.http.errors import error_response


def healthz(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return error_response(503, "service_unavailable", "The database is down.")
    return JsonResponse({"status": "ok"})
