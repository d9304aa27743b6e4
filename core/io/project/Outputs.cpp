#include "core/io/project/Outputs.h"

#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/Checksum.h"
#include "core/io/Files.h"
#include "core/io/project/ProjectFile.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

namespace railwright {

void requireEnding(const std::string& output, const std::vector<std::string>& endings) {
    static const QStringList formatless{"", "bak", "bytes", "dat", "data", "new", "out", "temp", "tmp", "txt"};
    const QString ending = QFileInfo(QString::fromStdString(output)).suffix().toLower();
    if (!formatless.contains(ending) && std::ranges::any_of(ending, [](QChar letter) { return letter.isLetter(); }) &&
        std::ranges::count(endings, ending.toStdString()) == 0)
        throw Error(fmt::format("Railwright does not write this as .{}. Choose a name that ends in .{}",
                                ending.toStdString(), joined(endings, " or .")),
                    {}, output);
}

void refuseToOverwrite(const Project& project, const std::string& path, const std::string& output) {
    const auto isOutput = [&](const std::string& input) { return isSameFile(input, output); };
    if (isOutput(path) || std::ranges::any_of(geometryFilesOf(project), isOutput) ||
        std::ranges::any_of(soundFilesOf(project), isOutput) || std::ranges::any_of(libraryFilesOf(project), isOutput))
        throw Error("is the project or one of its levels, models, sounds or libraries, which this would overwrite. "
                    "Choose another file",
                    {}, output);
}

bool isExportFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    return isFile(path) && file.open(QIODevice::ReadOnly) && file.read(256).contains(R"("railwright-export")");
}

void refuseToExportOver(const Program& program, const std::string& path, const std::string& output) {
    refuseToOverwrite(program.project, path, output);
    for (const auto& [owner, asset] : program.assets)
        if (asset &&
            std::ranges::any_of(asset->files, [&](const std::string& part) { return isSameFile(part, output); }))
            throw Error(fmt::format("is a part of {}, which this would overwrite. Choose another file", owner), {},
                        output);
    requireReplaceable(output);
    QFile file(QString::fromStdString(output));
    if (output.empty() || !file.open(QIODevice::ReadOnly))
        return;
    // A project that was written by hand or had its keys sorted may have its "format" key anywhere, so the whole file
    // is searched unless the file is an export.
    const qint64 searched = isExportFile(output) ? 256 : qint64{mostProjectMegabytes} << 20;
    if (file.read(searched).contains('"' + QByteArrayView(projectFormat).toByteArray() + '"'))
        throw Error("is a Railwright project, which this would overwrite. Choose another file", {}, output);
}

ResultFile::ResultFile(std::string path, const std::string& input, const std::string& source)
    : m_path(std::move(path)), m_source(wholePathOf(source)), m_isInput(isSameFile(input, m_path)) {
    if (m_isInput)
        return;
    requireReplaceable(m_path);
    if (QFileInfo(QString::fromStdString(m_path)).size() > 0 && !isUnchangedResult())
        throw Error(fmt::format("holds other work than an unchanged result from {}, and this would overwrite it. "
                                "Choose another file, or delete it first",
                                source),
                    {}, m_path);
    requireEnding(m_path, {"railwright", "json"});
}

std::string ResultFile::checksumFor(const Project& project) const {
    const std::string folder = folderOf(m_path);
    const QString source = QDir(QString::fromStdString(folder)).relativeFilePath(QString::fromStdString(m_source));
    return checksumOf(source.toStdString() + printProject(project, folder));
}

bool ResultFile::isUnchangedResult() const {
    try {
        const std::string text = readProjectFile(m_path);
        return text.find(checksumFor(openProject(m_path, text))) != std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

void ResultFile::save(const Project& project) const {
    refuseToOverwrite(project, {}, m_path);
    const Project exact = withExactFrameTimes(project);
    writeFile(m_path, printProject(exact, folderOf(m_path), m_isInput ? "" : checksumFor(exact)));
}

} // namespace railwright
