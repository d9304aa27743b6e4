using System;
using System.Collections.Generic;

namespace Railwright {

/// Something that is read from an export, and read again after each update. If the newer export cannot give it, the old
/// value is kept.
sealed class Latest<T> {
    readonly Export export;
    readonly Func<T> read;
    int revision;
    T value;

    public Latest(Export export, Func<T> read) {
        this.export = export;
        this.read = read;
        revision = export.Revision;
        value = read();
    }

    public T Value => revision == export.Revision ? value : ReadAgain();

    T ReadAgain() {
        revision = export.Revision;
        try {
            value = read();
        } catch (Exception error) when (error is KeyNotFoundException || error is FormatException) {
            export.Warn("Railwright keeps the settings that it had. " + error.Message);
        }
        return value;
    }
}

}
