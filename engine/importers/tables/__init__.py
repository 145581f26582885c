"""What every reader of a CSV file or a workbook shares."""
