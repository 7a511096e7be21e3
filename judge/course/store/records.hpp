#pragma once

#include "judge/base/cache/hash.hpp"
#include "judge/base/text/time.hpp"
#include "judge/grading/result.hpp"
#include "judge/submission/model/receipt.hpp"

// What an output folder's store holds.
namespace nonet::course {

using nonet::to_text;

// One of the user's files, kept so that the folder needs nothing outside it.
struct SavedFile {
  std::string path;
  std::string text;
};

// How the folder was last graded.
struct GradingSetup {
  std::string assignment;  // the problem's `id`; empty if it has none
  std::string problem;     // its name
  std::string title;
  std::string location;   // the problem, as a command can name it from any folder
  std::string link_root;  // of --follow-links
  Words case_sample;      // hashes of a few cases (see intake/assignment.hpp)
  // Of the problem, the languages and --fail-fast; the same on any machine.
  std::string fingerprint;
  std::string nonet_build;  // another build of Nonet may work out another fingerprint
  Words groups;
  bool fail_fast = false;
  std::string languages_file;
  std::string encoding;          // of text that is not UTF-8; empty if the user named none
  std::string uploads_encoding;  // the one in which the stored ids were read
  double max_score = 0;          // with the rubric's points
  problem::Rubric rubric;
  Words linked;             // the folders that share its free days, as paths from this one
  bool is_in_term = false;  // a term's server keeps it
  std::string sandbox;
  bool has_listener = true;  // see Sandbox::has_listener()
  Words ignored;
  SavedFile policy;
  SavedFile roster;
  size_t shard = 0;  // it holds shard number `shard` of `shards`; 0 for a whole class
  size_t shards = 0;
  std::string uploads;  // hash of the whole download, with the work of other shards
  bool finished = false;

  static void json_fields(auto& self, auto field) {
    field("assignment", self.assignment);
    field("problem", self.problem);
    field("title", self.title);
    field("location", self.location);
    field("link_root", self.link_root, IfEmpty::omit);
    field("case_sample", self.case_sample);
    field("terms", self.fingerprint);
    field("nonet_build", self.nonet_build);
    field("groups", self.groups);
    field("fail_fast", self.fail_fast);
    field("languages_file", self.languages_file);
    field("encoding", self.encoding);
    field("uploads_encoding", self.uploads_encoding);
    field("max_score", self.max_score);
    field("rubric", self.rubric, IfEmpty::omit);
    field("linked", self.linked, IfEmpty::omit);
    field("in_term", self.is_in_term, IfEmpty::omit);
    field("sandbox", self.sandbox);
    field("has_listener", self.has_listener);
    field("ignored", self.ignored);
    field("policy_path", self.policy.path);
    field("policy", self.policy.text);
    field("roster_path", self.roster.path);
    field("roster", self.roster.text);
    field("shard", self.shard);
    field("shards", self.shards);
    field("uploads", self.uploads);
    field("finished", self.finished);
  }
};

// One version of one submission.
struct StoredSubmission {
  std::string id;
  size_t version = 0;  // from 1
  std::string bundle;  // hash of its files, and their key in the store
  submission::Receipt receipt;
  Words other_files;
  Words repairs;
  std::string held;          // why a person must look at it, in words for staff
  std::string earlier_time;  // what the roster gave as the time of the version before
  std::string as_sent;       // hash of its files' bytes, which no --encoding changes

  // The first three fields have columns of their own.
  static void json_fields(auto& self, auto field) {
    field("lms", self.receipt.lms);
    field("people", self.receipt.people);
    field("time", self.receipt.time);
    field("marked_late", self.receipt.marked_late);
    field("attempts", self.receipt.attempts);
    field("entries", self.receipt.entries);
    field("other_files", self.other_files);
    field("repairs", self.repairs);
    field("held", self.held);
    field("earlier_time", self.earlier_time);
    field("as_sent", self.as_sent);
    field("time_fault", self.receipt.time_fault);
    field("commit", self.receipt.commit);
  }
};

// The cases that a program fails.
struct FailedCases {
  std::string hash;   // equal for two programs that fail the same cases; empty if it fails none
  std::string names;  // "a/1, a/2 and 7 more"

  static void json_fields(auto& self, auto field) {
    field("hash", self.hash);
    field("names", self.names);
  }
};

// What the tests gave for one bundle, before the policy and the decisions.
struct StoredResult {
  std::string bundle;
  std::string fingerprint;  // as in GradingSetup
  std::string key;          // hash of all that it depends on; empty if it must not be used again
  grading::Result result;
  Words few_failures;  // its failed cases, if there are only a few
  FailedCases failed;

  static void json_fields(auto& self, auto field) {
    grading::Result::json_fields(self.result, field);
    field("few_failures", self.few_failures);
    field("failed", self.failed);
  }
};

// What a person decided. None is ever changed or deleted.
struct Decision {
  enum class Kind : std::uint8_t { add, set, extend, pick, drop, undo, mark, comment };

  std::string id;
  Kind kind = Kind::add;
  double points = 0;   // add, set, mark; comment: its deduction
  Instant until;       // extend
  std::string picked;  // pick: the bundle to grade
  std::string files;   // pick: what was picked, in words
  size_t target = 0;   // undo: a decision's number. pick: the version that it came from
  std::string who;
  Instant when;
  std::string why;
  std::string bundle;     // the work at that time; `no_work` or empty if there was none
  double max_score = 0;   // mark: that of the criterion
  std::string criterion;  // this and the next four are of a mark or a comment
  std::string comment;    // the student sees it, unlike `why`
  std::string file;
  size_t line = 0;    // 0 if it is not on a line
  size_t saved = 0;   // the SavedComment that gives it its criterion, text and deduction; or 0
  size_t number = 0;  // from 1, in the order made
  bool is_undone = false;

  bool is_marking() const { return kind == Kind::mark || kind == Kind::comment; }
};

// A comment that markers use again. A change to it applies wherever it was used.
struct SavedComment {
  size_t id = 0;  // from 1
  size_t revision = 0;
  std::string criterion;  // empty: the deduction is from the whole grade
  std::string text;
  double deduction = 0;
  std::string who;  // changed it last
  Instant when;
};

std::string to_text(Decision::Kind kind);

// What affects one student's grade besides the tests: their work, its time, and the decisions.
struct StudentRecord {
  StoredSubmission work;      // as it is graded, which is not as handed in if files were picked
  std::string latest_bundle;  // identifies the files handed in last, even if others were picked
  std::string name;
  std::string time;                 // when it was handed in, as written; empty if not known
  std::vector<Decision> decisions;  // undone ones too
  Words banned_uses;
  Words few_failures;
  FailedCases failed;
  std::string similarity_key;
  bool is_latest = true;   // no earlier version was picked
  std::string time_fault;  // why the roster's time for them can't be read, and the remedy
  int days_spent = 0;      // free days, on earlier assignments
  std::string days_fault;  // why that is not known, and the remedy

  bool has_commit_time() const { return work.receipt.commit && time == work.receipt.time; }
};

// The last decision of a kind that has not been undone; or null.
const Decision* in_force(const std::vector<Decision>& decisions, Decision::Kind kind);

}  // namespace nonet::course
