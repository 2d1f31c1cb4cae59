// The feedback as Gradescope's results.json.
#pragma once

#include <string>

#include "common.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/report/feedback.hpp"
#include "lib/base/text.hpp"

namespace grader {

// The text is plain already.
inline std::string json_string(const std::string& text) {
    std::string escaped = replaced(text, "\\", "\\\\");
    escaped = replaced(escaped, "\"", "\\\"");
    escaped = replaced(escaped, "\n", "\\n");
    return "\"" + escaped + "\"";
}

// While any test is "hidden", Gradescope never shows a student the total.
inline std::string test_json(const Feedback& feedback, double weight) {
    constexpr const char* pattern = R"({"name": {}, "score": {}, "max_score": {}, "status": "{}",
  "visibility": "{}", "output_format": "text", "output": {}})";
    const char* const status = feedback.points == full_marks ? "passed" : "failed";
    const char* const visibility = feedback.hidden ? "after_published" : "visible";
    const std::string output = json_string(joined(feedback.lines, "\n") + "\n");
    return format(pattern, json_string(feedback.title), weight * feedback.points,
                  weight * full_marks, status, visibility, output);
}

// A top-level score overrides the sum of the tests, and stands only where that sum is not the
// score.
inline std::string results_json(const Cases& cases, const Grade& grade) {
    const Points most = grade.most_points();
    const double weight = static_cast<double>(full_score) / most;
    Words tests;
    for (const Feedback& feedback : feedback_on(cases, grade)) {
        tests.push_back(test_json(feedback, weight));
    }

    std::string notes = notes_text(grade);
    if (!grade.built && cases.graded[0].hidden) {
        notes = joined(feedback_on(cases, grade)[0].lines, "\n") + "\n";
    }
    Words members{format("\"tests\": [\n{}]", joined(tests, ",\n"))};
    if (!notes.empty()) {
        members.push_back(R"("output_format": "text", "output": )" + json_string(notes));
    }
    if (most != full_score || grade.penalty > 0) {
        members.push_back(format("\"score\": {}", grade.score()));
    }
    return "{" + joined(members, ",\n") + "}\n";
}

// It replaces what run_autograder has written in case the grader cannot.
inline std::string unfinished_json(const std::string& cause) {
    Feedback feedback{"Grader"};
    feedback.lines = {"The grader did not finish. Please tell the course staff.", plain(cause)};
    const double weight = static_cast<double>(full_score) / full_marks;
    return format("{\"tests\": [\n{}]}\n", test_json(feedback, weight));
}

}  // namespace grader
