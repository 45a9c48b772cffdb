// One game, kept in step with the server while other phones change it too.

import { get, post, Refusal } from "./server.js";

export class LiveGame {
  /** Why the game cannot be seen at the moment, if it cannot. */
  trouble = null;
  #sent = 0;
  #answered = 0;

  /** `state` is the library's `board.to_dict()`, with the game's `id` and its `rematch`. */
  constructor(state, onChange) {
    this.state = state;
    this.path = `games/${state.id}`;
    this.onChange = onChange;
  }

  async refresh() {
    const answered = this.#answered;
    let [state, trouble] = [this.state, null];
    try {
      state = await get(this.path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      trouble = error.message;
    }
    // If a change of our own was under way meanwhile, its answer may be newer than this one.
    if (this.#sent === answered) this.#show(state, trouble);
  }

  /**
   * Call a method of the board. `seen` is the `stamp` or the `round` that the player was looking
   * at, and the server refuses if it no longer holds. So nothing is done twice, or blindly.
   */
  async act(method, parameters, seen = { stamp: this.state.stamp }) {
    this.#sent += 1;
    try {
      const answer = post(`${this.path}/${method}`, parameters, seen);
      this.#show(await answer.finally(() => (this.#answered += 1)), null);
    } catch (error) {
      if (error.violations?.[0].code === "stale_version") {
        await this.refresh();
        // The player is now told, so a form that keeps this `seen` may be sent again.
        if (seen.stamp) seen.stamp = this.state.stamp;
      }
      throw error;
    }
  }

  #show(state, trouble) {
    if (JSON.stringify([state, trouble]) === JSON.stringify([this.state, this.trouble])) return;
    [this.state, this.trouble] = [state, trouble];
    this.onChange();
  }
}
