"""How things are drawn. A view returns a renderable, which reads without colour at 40 columns."""
