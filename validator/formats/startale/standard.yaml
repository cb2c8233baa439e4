# The published basic rules. StarTale has no rotation and no ban list.
format_version: 1
id: standard
game: startale
title: "Standard"
extends: casual
