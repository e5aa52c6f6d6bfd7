from games.hooks import after_match_ends
from games.reports.services import flag_if_farming, is_quick_rated_resignation

after_match_ends("farming_check", when=is_quick_rated_resignation)(flag_if_farming)
