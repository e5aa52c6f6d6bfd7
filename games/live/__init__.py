"""Sockets and long polls. A push is only a hint: each reader is answered from the database."""
