#include "tests/support/Dialogues.h"

#include <QDataStream>

namespace railwright::test {

std::string dialogueFields() {
    return "'fps': 25, 'rails': [{'name': 'Way', 'duration': 2, 'points': [{'position': [-1, 0, 0]}, {'position': [-1, "
           "0, -3]}]}], "
           "'subjects': [{'name': 'A', 'position': [-1, 0, 0]}, {'name': 'B', 'position': [1, 0, 0]}], "
           "'cameras': [{'name': 'Wide', 'subject': 'A', 'body': {'type': 'fixed', 'position': [0, 2, 8]}}, "
           "{'name': 'Push', 'subject': 'B', 'body': {'type': 'fixed', 'position': [-4, 2, 3]}, 'keys': [{'time': 1, "
           "'fov': 50}, {'time': 4, 'fov': 20}]}], "
           "'sequences': [{'name': 'Q', "
           "'shots': [{'camera': 'Wide', 'duration': 2}, {'camera': 'Push', 'duration': 5}, {'camera': 'Wide', "
           "'duration': 3}], "
           "'cues': [{'subject': 'A', 'text': 'One.', 'duration': 2}, {'subject': 'B', 'text': 'Two.', 'duration': 3, "
           "'pause': 1}, "
           "{'subject': 'A', 'text': 'Three.', 'duration': 2}], "
           "'events': [{'name': 'E', 'time': 1}, {'name': 'F', 'time': 4.8}, {'name': 'G', 'time': 9}], "
           "'audio': [{'path': 'door.wav', 'time': 6}], "
           "'cast': [{'subject': 'A', 'position': [-1, 0, 0], 'moves': [{'time': 6, 'rail': 'Way'}]}, "
           "{'subject': 'B', 'position': [1, 0, 0], 'clips': [{'name': 'Wave', 'time': 2.4}, {'name': 'Wave', 'time': "
           "6}]}]}]";
}

Shared<Program> sceneOf(const Project& project, const LevelAssets& assets) {
    return share(compile(staged(project, project.sequences.front()->id), assets));
}

void writeSteadySound(const QString& path, double seconds) {
    constexpr quint32 rate = 8000;
    const auto samples = static_cast<quint32>(std::lround(seconds * rate));
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * samples;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << rate << 2 * rate << quint16{2} << quint16{16};
    out.writeRawData("data", 4);
    out << 2 * samples;
    for (quint32 sample = 0; sample < samples; ++sample)
        out << qint16{16'384};
    write(path, bytes.toStdString());
}

bool sameTimes(const std::vector<double>& actual, const std::vector<double>& expected) {
    const bool same = std::ranges::equal(actual, expected, [](double a, double b) { return std::abs(a - b) < 1e-6; });
    if (!same)
        qWarning() << "The times are" << actual;
    return same;
}

} // namespace railwright::test
