import datetime
import locale
import zoneinfo

locale.setlocale(locale.LC_ALL, "")
assert datetime.datetime.fromtimestamp(0, zoneinfo.ZoneInfo("Europe/Oslo")).hour == 1
print(input())
