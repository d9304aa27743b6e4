#include "core/io/export/Subtitles.h"

#include "core/base/Words.h"

#include <QRegularExpression>
#include <QStringList>

#include <fmt/format.h>

namespace railwright {

namespace {

std::string srtTimeOf(double seconds) {
    const long long milliseconds = std::llround(seconds * 1000);
    return fmt::format("{:02}:{:02}:{:02},{:03}", milliseconds / 3'600'000, milliseconds / 60'000 % 60,
                       milliseconds / 1000 % 60, milliseconds % 1000);
}

/// SubRip has no escapes. A blank row would end the subtitle, so it is left out. An invisible word joiner breaks up
/// whatever a player would take for a tag, a code or a time.
std::string srtTextOf(const std::string& text) {
    static const QRegularExpression lineBreak(R"(\R)");
    static const QRegularExpression markup(R"((<(?=\S)|\{(?=\\|\w:)|\\(?=[Nnh])|--(?=>)))");
    QStringList rows;
    for (const QString& row : QString::fromStdString(text).split(lineBreak))
        if (!row.trimmed().isEmpty())
            rows << row.trimmed().replace(markup, QString(R"(\1)") + QChar(0x2060));
    return rows.join('\n').toStdString();
}

} // namespace

std::vector<runtime::TakeLine> linesOf(const Sequence& sequence) {
    const std::vector<double> starts = sequence.cueStarts();
    std::vector<runtime::TakeLine> lines;
    for (std::size_t index = 0; index < sequence.cues.size(); ++index)
        if (const Cue& cue = sequence.cues[index]; cue.isSpoken())
            lines.push_back({cue.subject, cue.text, starts[index], cue.length()});
    return lines;
}

std::string subtitleAt(const Sequence& sequence, double time) {
    std::vector<std::string> rows;
    for (const runtime::TakeLine& line : linesOf(sequence))
        if (line.isSpokenAt(time) && !line.text.empty())
            rows.push_back(line.text);
    return joined(rows, "\n");
}

std::string printSrt(const Sequence& sequence) {
    std::string file;
    std::size_t count = 0;
    for (const runtime::TakeLine& line : linesOf(sequence))
        if (const std::string text = srtTextOf(line.text); !text.empty())
            file += fmt::format("{}\n{} --> {}\n{}\n\n", ++count, srtTimeOf(line.time),
                                srtTimeOf(line.time + line.duration), text);
    return file;
}

} // namespace railwright
