join: Hello!
leave: I'm leaving the group
passed: That choice has passed, so I've changed nothing.
