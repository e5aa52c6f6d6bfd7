"""Who plays whom, and how they rank. Pure functions of the results, with no database."""
