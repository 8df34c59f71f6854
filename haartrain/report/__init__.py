"""Results for people: tables, pictures, curves and the HTML page."""
