"""What people store, in SQLite or PostgreSQL through SQLAlchemy."""
