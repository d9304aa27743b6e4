using System;
using System.Collections.Generic;

namespace Railwright {

/// Counts the updates of an export, so that whatever was read from it can be read again.
sealed class Revision {
    public readonly Action<string> warn;
    public int number;

    public Revision(Action<string> warn) { this.warn = warn; }

    public Latest<T> Follow<T>(Func<T> read) => new Latest<T>(this, read);
}

/// Something that is read from an export, and read again after each update. If the newer export cannot give it, the old
/// value is kept.
sealed class Latest<T> {
    readonly Revision revision;
    readonly Func<T> read;
    int number;
    T value;

    public Latest(Revision revision, Func<T> read) {
        this.revision = revision;
        this.read = read;
        number = revision.number;
        value = read();
    }

    public T Value => number == revision.number ? value : ReadAgain();

    T ReadAgain() {
        number = revision.number;
        try {
            value = read();
        } catch (Exception error) when (error is KeyNotFoundException || error is FormatException) {
            revision.warn("Railwright keeps the settings that it had. " + error.Message);
        }
        return value;
    }
}

}
