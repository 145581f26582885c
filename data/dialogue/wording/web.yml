closed_until_set: This is closed. Set {variable} on the server to open it.
wrong_token: "Send the server’s {variable} as “Authorization: Bearer TOKEN”."
no_session: This browser is not known. Reload the page.
other_site: This site may not use Ladle. Its operator can add it to LADLE_ORIGINS, or give Ladle's own address in LADLE_URL.
closed: This Ladle is by invitation. Ask whoever runs it for a link, or enter a code if you have one.
no_such_code: That code or link is wrong, has run out or has been used. Ask for a new one.
not_a_member: You are not in that group. Ask one of its members for a link.
many_groups: You are in {most} groups, which is the most. Leave one first.
many_links: You have made {most} links to this group within a week, which is the most. Pass one of those on.
many_tabs: Ladle is open in {most} tabs, which is the most. Close one first.
too_fast: That's more than {most} in a minute, so I've not taken this one in. Please wait a little, and send it again.
many_uploads: I'm reading as many uploads as I can at once, so I've not taken this one in. Please send it again shortly.
slow_upload: That upload took more than {most} minutes, so I've taken in none of it. Please send it again, or in smaller parts.
take_out: Take {who} out of the group
taken_out: >-
  {who} has taken {names} out of the group, so their allergies and other needs no longer count here. No link to this group
  works any more, so make a new one to invite someone.
only_organiser_takes_out: Only the organiser of a group on the web can take a member out, so I've changed nothing.
no_such_member: They are not another member of this group, so I've changed nothing.
