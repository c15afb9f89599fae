"""The league's site."""
