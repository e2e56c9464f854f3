# Read when the server starts.

# Seeds, stock and the board belong to this id. A new id is a new campaign.
id: example

# A date alone means all of that day. Leave one out for no limit.
opens: 2025-01-01 09:00
closes: 2035-12-31
timeZone: Europe/London

# How long after closing a round that began in time can still be claimed.
daysToClaim: 7

# As on the element: duration, winScore, stars, endOnWin, place, roster and species.
round:
  rulesVersion: 2
  duration: 1:00
  winScore: 200
  stars: 600 1200

# By stars. When one runs out, its winners get the next one down.
rewards:
  1: { name: 5% off, stock: 1000 }
  2: { name: Free delivery, stock: 200 }
  3: { name: A free mug, stock: 20 }
