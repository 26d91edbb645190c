"""This package makes an event's playbook, and the clue signs and answer key that go with it."""
