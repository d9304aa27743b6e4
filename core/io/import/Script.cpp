#include "core/io/import/Script.h"

#include "core/base/Error.h"
#include "core/document/Access.h"
#include "core/io/Files.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <fmt/format.h>

namespace railwright {

namespace {

QString textOfScript(std::string_view bytes) {
    if (bytes.size() > std::size_t{mostScriptMegabytes} << 20U)
        throw Error(fmt::format("the script is over the limit of {} MB", mostScriptMegabytes));
    const QByteArrayView view(bytes);
    QStringDecoder decode(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(view);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Error("the script is not UTF-8 text. Save it again as UTF-8");
    return text;
}

/// A name in the form in which it is compared, so that its spaces, accents and letter case may be typed in any way.
QString comparable(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

class ScriptReader {
public:
    explicit ScriptReader(const Project& project) : m_project(project) {
        for (const auto& subject : project.subjects)
            m_speakers.emplace(comparable(QString::fromStdString(subject->name)), subject->name);
    }

    void read(const QString& row, qsizetype number) {
        static const QRegularExpression direction(R"(^(?:\(.*\)|\[.*\]|#.*)$)");
        const bool isDirection = direction.match(row).hasMatch();
        if (row.isEmpty()) {
            m_carriesOn = m_carriesOn && m_script.lines.back().text.empty();
        } else if (const std::optional<Cue> line = isDirection ? std::nullopt : lineIn(row)) {
            m_script.lines.push_back(*line);
            m_carriesOn = true;
        } else if (m_carriesOn && !isDirection) {
            std::string& text = m_script.lines.back().text;
            text += (text.empty() ? "" : " ") + row.toStdString();
        } else if (m_skipped++ == 0) {
            m_firstSkipped = number;
        }
    }

    [[nodiscard]] Script finish() && {
        if (m_script.lines.empty())
            throw Error("the script has no lines. Write each as a name, a colon and what is said");
        if (m_skipped > 0)
            m_script.warnings.push_back(fmt::format("Left out: {} with no speaker, from row {} on.",
                                                    counted(m_skipped, "row"), m_firstSkipped));
        return std::move(m_script);
    }

private:
    /// Allows for a number or a bullet before the name, emphasis round it, and a direction in brackets after it.
    std::optional<Cue> lineIn(const QString& row) {
        static const QRegularExpression spoken(
            R"(^(?:\d+[.)]\s+|[-*\x{2022}]\s+)?([*_]{0,2})(([^:\x{ff1a}]{1,80}?)\s*(?:\([^()]*\))?)\s*(?:\1\s*[:\x{ff1a}]|[:\x{ff1a}]\1)\s*(.*)$)",
            QRegularExpression::UseUnicodePropertiesOption);
        const QRegularExpressionMatch match = spoken.match(row);
        if (!match.hasMatch())
            return std::nullopt;
        const std::string text = match.captured(4).toStdString();
        for (const QString& name : {match.captured(2), match.captured(3)}) {
            if (find(m_project.subjects, name.toStdString()))
                return Cue{.subject = name.toStdString(), .text = text};
            if (const auto known = m_speakers.find(comparable(name)); known != m_speakers.end())
                return Cue{.subject = known->second, .text = text};
        }
        const QString stranger = match.captured(3);
        if (!looksLikeName(stranger, match.captured(4)))
            return std::nullopt;
        m_speakers.emplace(comparable(stranger), stranger.toStdString());
        m_script.warnings.push_back(fmt::format(
            R"(No subject is called "{}". Give one that name, or choose another speaker.)", stranger.toStdString()));
        return Cue{.subject = stranger.toStdString(), .text = text};
    }

    /// Tells a new speaker from a row that carries on a line and has a colon in it, such as "by 10:30".
    [[nodiscard]] bool looksLikeName(const QString& name, const QString& rest) const {
        constexpr qsizetype mostWords = 3;
        if (name.isEmpty() || name.count(' ') >= mostWords ||
            (name.back().isDigit() && !rest.isEmpty() && rest.front().isDigit()))
            return false;
        return !m_carriesOn ||
               (!m_script.lines.back().text.empty() && (!name.contains(' ') || !name.front().isLower()));
    }

    const Project& m_project;
    std::map<QString, std::string> m_speakers; ///< By their comparable names.
    Script m_script;
    bool m_carriesOn = false;
    std::size_t m_skipped = 0;
    qsizetype m_firstSkipped = 0;
};

} // namespace

Script parseScript(std::string_view bytes, const Project& project) {
    static const QRegularExpression lineBreak(R"(\R)");
    ScriptReader reader(project);
    qsizetype number = 0;
    for (const QString& row : textOfScript(bytes).split(lineBreak))
        reader.read(row.simplified(), ++number);
    return std::move(reader).finish();
}

Script readScript(const std::string& path, const Project& project) {
    try {
        return parseScript(readFile(path, mostScriptMegabytes), project);
    } catch (const Error& error) {
        throw error.in(path);
    }
}

} // namespace railwright
