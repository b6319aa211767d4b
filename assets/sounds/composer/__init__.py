"""The scores and the synthesiser behind `compose.py`. The game itself never imports this."""
