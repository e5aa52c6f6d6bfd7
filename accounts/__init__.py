"""Who someone is: users, guests, tokens, OAuth and account mail."""
