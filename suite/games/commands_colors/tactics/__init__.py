"""How the computer plays. Every value is reckoned in banners, and every weight is a house value."""
