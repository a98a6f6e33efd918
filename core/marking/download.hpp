// A course site's download, as one hand-in a student. The names of its files are those that Moodle's and
// Canvas's own source gives them:
//
//     Ada Lovelace_100_assignsubmission_file/lab3.cpp     Moodle; with no folders, a _ stands for the /
//     lovelaceada_LATE_501_9001_lab3-1.cpp                Canvas: the student's id, and then the file's
#pragma once

#include "program/submission.hpp"

namespace glassbox::marking {

enum class Site { None, Moodle, Canvas };

struct Student {
    Site site = Site::None;
    std::string name;
    std::string id;           ///< As in the site's gradebook.
    std::optional<bool> late; ///< Moodle's download does not say.
    std::string file_prefix;  ///< The site gives a file whose name starts with this back to the student.
};

struct HandIn {
    std::string path; ///< `read_hand_in` takes it, also where it leads into a download.
    Student student;
    Expected<packing::Entries> files;

    [[nodiscard]] Expected<program::Submission> read() const;
};

struct Download {
    std::vector<HandIn> hand_ins;
    std::vector<std::string> strays; ///< The files that are no student's.
};

/// Each path may be a download, one student's part of one, or a submission by itself.
[[nodiscard]] Download list_hand_ins(std::span<const std::string> paths);

/// Refuses a whole download.
[[nodiscard]] Expected<program::Submission> read_hand_in(const std::string& path);

} // namespace glassbox::marking
