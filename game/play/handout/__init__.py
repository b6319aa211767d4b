"""What a picture of a maze shows, whichever kind of file it is drawn into."""
