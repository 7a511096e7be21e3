#pragma once

#include "judge/course/grades/class_records.hpp"

// Taking work into the store.
namespace nonet::course {

// Part `number` of `count`, counted from 1. The default is the whole class.
struct Shard {
  size_t number = 0;
  size_t count = 0;

  // It depends on the id alone, so late work moves nobody to another shard.
  bool has(const std::string& id) const;
};

struct ImportResult {
  std::string uploads;  // hash of all of them, in the shard or not
  size_t kept = 0;      // submissions of earlier downloads that this one lacks
  Words older;          // ids whose stored work is a later attempt than this one
};

// Stores `work` as the next version of its id, unless it is the same as the last or is known to be
// an earlier attempt. Returns false if it is earlier. `times` are the roster's times, read before
// this import began.
bool import_work(CourseStore& store, StoredSubmission work, const std::vector<NamedBlob>& files,
                 const SheetTimes& times = {});

// Turns the submission's text into UTF-8, and describes it for the store. It has no version yet.
StoredSubmission prepare_for_store(submission::Submission& read, const submission::Receipt& receipt,
                                   const std::string& encoding);

std::string older_warning(const Words& ids);

// Reads each upload, and stores those that belong to the shard. `encoding` is that of the sources
// that are not UTF-8; without one, they get a warning.
ImportResult import_work(CourseStore& store, std::span<const submission::Upload> uploads,
                         const Shard& shard, const std::string& encoding = "");

}  // namespace nonet::course
