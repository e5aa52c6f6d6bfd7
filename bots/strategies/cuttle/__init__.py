"""What the strategies know about Cuttle."""
