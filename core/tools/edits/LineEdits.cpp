#include "core/tools/edits/LineEdits.h"

#include "core/document/Edits.h"
#include "core/document/Ripple.h"
#include "core/tools/edits/TimeEdits.h"

#include <cctype>
#include <ranges>

namespace railwright {

namespace {

/// Returns the id of `take` if that is a sequence, and otherwise adds one.
Id sequenceForLines(Project& project, Id take) {
    if (find(project.sequences, take))
        return take;
    project = add(std::move(project), Sequence{{.name = "Scene"}}).project;
    return project.sequences.back()->id;
}

std::vector<std::size_t> selectedLines(const Selection& selection, Id sequence) {
    std::vector<std::size_t> indices;
    for (const Ref ref : selection)
        if (ref.kind == Kind::Cue && ref.id == sequence)
            indices.push_back(ref.index);
    return indices;
}

/// A name in lower case, with a space before and after each run of letters and each run of digits.
std::string spacedWordsOf(std::string_view name) {
    const auto sortOf = [](unsigned char letter) {
        return std::isdigit(letter) != 0 ? 1 : (std::isalpha(letter) != 0 || letter >= 0x80 ? 2 : 0);
    };
    std::string words;
    int before = 0;
    for (const unsigned char letter : name) {
        if (const int sort = sortOf(letter); std::exchange(before, sort) != sort && sort != 0)
            words += ' ';
        if (before != 0)
            words += static_cast<char>(std::tolower(letter));
    }
    return words + ' ';
}

std::string wordsOfFile(const Recording& recording) {
    const std::string file = fileNameOf(recording.path);
    return spacedWordsOf(file.substr(0, file.rfind('.')));
}

/// The numbers in a recording's name, each padded so that they sort as text, and then the name.
std::pair<Names, std::string> placeInOrder(const Recording& recording) {
    constexpr std::size_t digits = 20;
    const std::string words = wordsOfFile(recording);
    Names numbers;
    for (std::size_t at = words.find_first_of("0123456789"); at != std::string::npos;) {
        const std::size_t end = words.find(' ', at);
        numbers.push_back(std::string(digits - std::min(end - at, digits), '0') + words.substr(at, end - at));
        at = words.find_first_of("0123456789", end);
    }
    return {numbers, words};
}

/// The one of `speakers` whose name comes first in a recording's, or an empty string.
std::string speakerOf(const Recording& recording, const Names& speakers) {
    const std::string words = wordsOfFile(recording);
    std::string best;
    std::size_t earliest = std::string::npos;
    for (const std::string& name : speakers) {
        const std::string wanted = spacedWordsOf(name);
        const std::size_t at = wanted.size() > 1 ? words.find(wanted) : std::string::npos;
        if (at < earliest || (at == earliest && at != std::string::npos && name.size() > best.size())) {
            best = name;
            earliest = at;
        }
    }
    return best;
}

/// Who would answer some lines: the last to speak before their last speaker, or else anyone else in the scene.
std::string nextSpeakerAfter(std::span<const Cue> lines, const Project& project) {
    const std::string last = lines.empty() ? "" : lines.back().subject;
    for (const Cue& line : lines | std::views::reverse)
        if (line.subject != last)
            return line.subject;
    for (const auto& subject : project.subjects)
        if (subject->name != last && !subject->absent)
            return subject->name;
    return last.empty() ? "Speaker" : last;
}

} // namespace

Edit addCue(Project project, Id take, const std::string& subject, double time) {
    constexpr double briefest = 0.25;
    const Id sequence = sequenceForLines(project, take);
    const double left = sequence == take ? time - find(project.sequences, sequence)->cueStarts().back() : 0;
    const Cue cue{subject, left >= briefest ? std::optional(onFrame(project, left, briefest)) : std::nullopt};
    return appendPart(std::move(project), &Project::sequences, sequence, &Sequence::cues, cue);
}

Edit addLines(Project project, Id take, const Selection& selection, const std::vector<Cue>& lines) {
    const Id sequence = sequenceForLines(project, take);
    const std::vector<std::size_t> selected = selectedLines(selection, sequence);
    const std::size_t index = selected.empty() ? find(project.sequences, sequence)->cues.size() : selected.back() + 1;
    Selection added;
    for (std::size_t offset = 0; offset < lines.size(); ++offset)
        added.insert({Kind::Cue, sequence, index + offset});
    return {"Add " + describe(added), withInserted(std::move(project), sequence, index, lines), added};
}

Edit insertLineBefore(Project project, Ref line) {
    const Shared<Sequence> sequence = find(project.sequences, line.id);
    const Cue inserted{nextSpeakerAfter(std::span(sequence->cues).first(line.index), project)};
    return {"Insert line", withInserted(std::move(project), line.id, line.index, std::vector{inserted}), {line}};
}

Edit addRecordings(Project project, Id take, const Selection& selection, std::vector<Recording> recordings) {
    const Id sequence = sequenceForLines(project, take);
    std::vector<Cue> lines = find(project.sequences, sequence)->cues;
    std::ranges::stable_sort(recordings, {}, placeInOrder);
    std::vector<std::size_t> waiting = selectedLines(selection, sequence);
    const bool areChosen = waiting.size() == recordings.size();
    if (!areChosen) {
        std::erase_if(recordings,
                      [&](const Recording& each) { return std::ranges::count(lines, each.path, &Cue::sound) > 0; });
        waiting.clear();
        for (std::size_t index = 0; index < lines.size(); ++index)
            if (lines[index].sound.empty() && !lines[index].text.empty())
                waiting.push_back(index);
    }
    Names speakers = namesOf(project, Kind::Subject);
    std::ranges::transform(lines, std::back_inserter(speakers), &Cue::subject);

    Selection voiced;
    const auto voice = [&](std::size_t index, const std::function<bool(const Recording&)>& suits) {
        const Ref line{Kind::Cue, sequence, index};
        if (const auto found = std::ranges::find_if(recordings, suits);
            found != recordings.end() && voiced.insert(line).second) {
            project = withSoundLengths(setValue(std::move(project), {line}, "sound", found->path).project,
                                       {{found->path, found->seconds}});
            recordings.erase(found);
        }
    };
    for (const std::size_t index : waiting)
        voice(index, [&](const Recording& each) { return speakerOf(each, speakers) == lines[index].subject; });
    for (const std::size_t index : waiting)
        voice(index, [&](const Recording& each) { return areChosen || speakerOf(each, speakers).empty(); });

    for (const Recording& recording : recordings) {
        const std::string named = speakerOf(recording, speakers);
        voiced.insert({Kind::Cue, sequence, lines.size()});
        lines.push_back({.subject = named.empty() ? nextSpeakerAfter(lines, project) : named,
                         .sound = recording.path,
                         .soundLength = roundedForFile(recording.seconds)});
        update(project.sequences, sequence, [&](Sequence& changed) { changed.cues.push_back(lines.back()); });
    }
    return {"Give sound to " + describe(voiced), std::move(project), voiced};
}

} // namespace railwright
