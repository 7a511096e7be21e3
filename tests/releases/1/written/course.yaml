format: 1
deadline: 2026-10-05 23:59
zone: Europe/Oslo
late: {grace: 15m, penalty: 10%, per: day, cap: 50%}
roster: roster.csv
languages: [c, python]
flags: {c: [-DZERO=0]}
banned: {functions: [eval], headers: [numpy], penalty: 25}
