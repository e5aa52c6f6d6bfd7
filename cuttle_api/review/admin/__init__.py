"""Only what is registered here has pages: no token, log entry, snapshot or seed has any."""

from django.contrib.auth.models import Group

from accounts.models import User
from cuttle_api.review.admin.audit import AuditAdmin
from cuttle_api.review.admin.front import ReviewSite
from cuttle_api.review.admin.matches import MatchAdmin
from cuttle_api.review.admin.players import PlayerAdmin
from cuttle_api.review.admin.reports import ReportAdmin
from cuttle_api.review.admin.rights import AuditedGroupAdmin
from cuttle_api.review.admin.tournaments import TournamentAdmin
from cuttle_api.review.models import AuditEntry
from games.models import Match, Report, Tournament

site = ReviewSite()
site.register(Match, MatchAdmin)
site.register(Tournament, TournamentAdmin)
site.register(Report, ReportAdmin)
site.register(User, PlayerAdmin)
site.register(Group, AuditedGroupAdmin)
site.register(AuditEntry, AuditAdmin)
