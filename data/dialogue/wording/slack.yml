someone: someone
kept_elsewhere: Slack does not hold the file itself; please download it and send me the copy
