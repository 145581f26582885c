"""What people store, in SQLite through SQLAlchemy."""
