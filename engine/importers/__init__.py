"""Reading the recipes and food tables that people bring."""
