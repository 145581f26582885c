"""What people ate and did, and advice from their own past."""
