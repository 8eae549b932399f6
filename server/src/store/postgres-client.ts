import pg from 'pg';

const GOODBYE_MS = 1000;

/** pg's client waits for the other side to close too, which a connection that went silent never does. */
export class PostgresClient extends pg.Client {
  override end(): Promise<void>;
  override end(callback: (error: Error) => void): void;
  override end(callback?: (error: Error) => void): Promise<void> | void {
    setTimeout(() => this.connection.stream.destroy(), GOODBYE_MS).unref();
    return callback ? super.end(callback) : super.end();
  }
}
