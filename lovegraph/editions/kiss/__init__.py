"""The kiss edition (AF 2.5.2): romance sheets gather passion and dedication against obstacles."""
