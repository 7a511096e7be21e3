"""Writes the first visible sheet of the workbook argv[1] as the CSV file argv[2].

If the workbook has other sheets, it prints the name of the one that it took.
"""

import csv
import datetime
import sys
import warnings

import openpyxl


def text_of(value: object) -> object:
    # A date with no time of day comes as midnight.
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    return value


warnings.simplefilter("ignore")
with open(sys.argv[1], "rb") as source:
    book = openpyxl.load_workbook(source, data_only=True)
sheets = [sheet for sheet in book.worksheets
          if sheet.sheet_state == "visible" and any(map(any, sheet.values))]
with open(sys.argv[2], "w", encoding="utf-8", newline="") as target:
    csv.writer(target).writerows(map(text_of, row) for one in sheets[:1] for row in one.values)
if len(sheets) > 1:
    sys.stdout.buffer.write(sheets[0].title.encode())
