from games.hooks import after_match_ends
from games.ratings.services import FOLLOW_UP, update_ratings

after_match_ends(FOLLOW_UP, when=lambda match: match.is_rated_result)(update_ratings)
