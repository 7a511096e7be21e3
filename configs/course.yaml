# A course's policy, for `nonet grade --course course.yaml`. Every key may be left out.
# After a change, `nonet rescore DIR` applies it without running anything.
format: 1

# The year comes first. A date alone means the end of that day, and work that arrives within the
# deadline's own minute is on time. It may end in a zone of its own, such as AoE.
deadline: 2027-01-15 23:59

# A place, or an offset such as +01:00. It is the zone of the deadline, of `nonet extend`, and of
# the times in a download that names none.
zone: Europe/Oslo

# If the LMS takes the penalty itself, write "late: lms": lateness is then only recorded.
late:
  grace: 15m        # no penalty up to this late; after it, lateness counts from the deadline
  penalty: 10%      # of the maximum score; a plain number is points
  per: day          # each day, or each hour, that has begun; leave it out for a flat penalty
  cap: 50%          # the most that lateness can cost
  # free_days: 3    # late days that cost nothing, shared by several assignments (docs/term.md)

# Who is enrolled: a CSV or .xlsx file, from this file's folder. Any LMS's exported gradebook will do.
# roster: roster.csv

# How to read a date such as 01/02/2027 on the roster, if its column does not show the order.
# date_order: day-first         # or month-first

# The encoding of the sheets, sources and zip names that are not UTF-8.
# encoding: gbk

# Which commit of a git clone is graded.
# git_commit: before-deadline   # the default is last

# Work in another language is held for you to decide. `nonet doctor` lists the ids.
languages: [c, cpp, java, python]

# Added after the language's own flags. A change here needs `nonet grade`, to compile again.
flags:
  c: [-Wall]

# Comments, strings, and the student's own function of the same name don't count. A use is cited
# with its line, and the work is held for you to decide, unless there is a penalty.
banned:
  functions: [system, popen]      # also written std::sort or Arrays.sort
  headers: [regex.h, numpy]       # and modules and packages, with all that is inside them
  # penalty: 50%

# How your Brightspace site names a submission, if it is not this way.
# brightspace_pattern: "{id}-{number} - {name} - {time}"
