"""What the strategies know about Scuttle!, whatever the deck."""
