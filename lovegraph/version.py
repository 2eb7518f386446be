"""The release, and the formats that it writes."""

VERSION = "0.4.0"
CAMPAIGN_FORMAT = 1
HISTORY_FORMAT = 2
