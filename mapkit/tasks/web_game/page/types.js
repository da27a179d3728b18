// The shapes of what Python sends. See games/routes/face/play and tasks/web_game/session.py.

/** @typedef {[number, number]} Point In the board's millimetres. */
/** @typedef {Record<string, number>} Counts By the name of a card or a counter. */
/** @typedef {{name: string, bot: string | null}} Seat */

/**
 * @typedef {object} Track
 * @property {number} index
 * @property {string} from
 * @property {string} to
 * @property {number} length
 * @property {string} color
 * @property {number} locomotives
 * @property {string | null} special
 * @property {Point[]} line
 * @property {Point[][]} spaces
 */

/** @typedef {{index: number, name: string, at: Point}} City */

/**
 * @typedef {object} Board
 * @property {string} svg
 * @property {string} css
 * @property {Point} size
 * @property {number} radius
 * @property {number} space
 * @property {City[]} cities
 * @property {Track[]} tracks
 * @property {Record<string, string[]>} places The cities that count as reaching each place.
 */

/** @typedef {{title: string, text: string}} Explained */
/** @typedef {Explained & {ink: string, letters: string, instead: string | null}} Counter */

/**
 * @typedef {object} Effect What one rule of the designer's does on one track.
 * @property {string} entry
 * @property {string} kind
 * @property {number} quantity
 * @property {string | null} counter
 * @property {string | null} during The counter whose stock must last.
 * @property {string} text
 */

/**
 * @typedef {object} Explanations
 * @property {Record<string, string>} topics
 * @property {Record<string, Explained>} specials
 * @property {Record<string, Counter>} counters
 * @property {Record<string, Explained>} claim_rules
 * @property {(Explained & {tracks: number[], cities: string[]})[]} awards
 * @property {{points: number, reveals: boolean, offers: string, effects: Effect[]}[]} tracks
 */

/**
 * @typedef {object} Art
 * @property {string} name
 * @property {string} file_stem
 * @property {string} fingerprint
 * @property {Board} board
 * @property {Record<string, string>} labels
 * @property {Record<string, string>} cards Pictures. The back has the empty name.
 * @property {Record<number, Explanations>} explanations By the number of players.
 */

/**
 * @typedef {object} Block A paragraph, a list or a table of the rulebook.
 * @property {string} [text]
 * @property {string} [lead]
 * @property {string[]} [items]
 * @property {boolean} [numbered]
 * @property {string[]} [header]
 * @property {string[][]} [rows]
 */

/** @typedef {Record<string, {title: string, blocks: Block[]}[]>} Rules By language. */

/**
 * @typedef {object} Player
 * @property {number} points
 * @property {number} trains
 * @property {number} cards
 * @property {number} tickets
 * @property {number} stations
 * @property {Counts} counters Without the secret ones.
 */

/**
 * @typedef {object} Standing
 * @property {number} award
 * @property {number[] | null} counts None if they are secret.
 * @property {number[]} firsts
 * @property {{of: number, parts: string, held: number[]} | null} progress
 */

/**
 * @typedef {object} Table What everybody may know.
 * @property {number} current_player
 * @property {string} phase
 * @property {number} turns
 * @property {number | null} last_turns
 * @property {(string | null)[]} face_up
 * @property {number} deck
 * @property {number} discards
 * @property {number} tickets_left
 * @property {(number | null)[]} owners
 * @property {number[]} shared
 * @property {Counts} stations Each one's owner, by its city.
 * @property {Record<string, Counts>} tokens
 * @property {number[]} cards_due
 * @property {number[]} trains_due
 * @property {string[]} lapsed The counters whose stock a rule needs, and has run out.
 * @property {Counts} stocks
 * @property {Player[]} players
 * @property {Standing[]} awards
 */

/**
 * @typedef {object} Journey
 * @property {number} ticket
 * @property {string} from
 * @property {{to: string, points: number}[]} destinations
 * @property {string[]} via
 * @property {number} penalty
 * @property {boolean} completed
 * @property {boolean} [by_station]
 * @property {number} score
 * @property {number[] | null} way None if it is cut off.
 * @property {number | null} trains
 */

/** @typedef {Journey | {ticket: number, problem: string}} Ticket */

/**
 * @typedef {object} Action
 * @property {number} action
 * @property {string} kind
 * @property {number} [slot]
 * @property {number} [track]
 * @property {number} [substitutes]
 * @property {number[]} [tickets]
 * @property {string} [card]
 * @property {string} [city]
 * @property {string} [counter]
 * @property {Counts} [cards]
 */

/** @typedef {{track: number, owed: number, color: string, revealed: Counts}} Payment */

/**
 * @typedef {object} Own What only the player at this screen knows.
 * @property {number} player
 * @property {Counts} hand
 * @property {Counts} counters
 * @property {Record<number, number>} counts By award.
 * @property {Ticket[]} tickets
 * @property {Ticket[]} offer
 * @property {number} must_keep
 * @property {Action[]} actions
 * @property {number[]} open
 * @property {(string | null)[]} closed Why each track cannot be claimed, whatever the cards.
 * @property {(string | null)[]} closed_cities
 * @property {number | null} station_cost
 * @property {Payment | null} payment
 * @property {{track: number, city: string | null} | null} choice
 */

/**
 * @typedef {object} Line
 * @property {number} step
 * @property {number} turn
 * @property {number} mover Who made the move, which may be another than the line is about.
 * @property {number} player
 * @property {string} text
 * @property {Counts} [cards]
 * @property {number} [track]
 * @property {string} [city]
 * @property {boolean} [built]
 * @property {boolean} [news]
 * @property {number} [only]
 */

/**
 * @typedef {object} Result
 * @property {{total: number, points: Counts, counters: Counts}[]} sheet
 * @property {{key: string, title: string}[]} sources
 * @property {{title: string, detail: string, points: number}[][]} accounts
 * @property {number[]} winners
 * @property {string} verdict
 * @property {string[]} tie_breaks
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} moment
 * @property {string} fingerprint
 * @property {number} step
 * @property {Seat[]} seats
 * @property {string | null} seed
 * @property {Line[]} log
 * @property {{step: number, table: Table}[]} frames
 * @property {boolean} has_stations
 * @property {Table} table
 * @property {Own | null} own
 * @property {Result | null} result
 * @property {string | null} [trouble]
 */

/**
 * @typedef {object} Lobby What a new game can be.
 * @property {number[]} players
 * @property {string[]} bots
 * @property {string[]} [variants]
 * @property {string | null} [kit]
 * @property {string | null} [refusal] Why none can be started.
 * @property {string | null} [notice]
 */

/**
 * @typedef {object} Place Where the game runs: the studio, a host or this browser.
 * @property {() => Promise<Lobby | null>} lobby None where the page cannot start games.
 * @property {() => Promise<Art>} art
 * @property {() => Promise<Rules>} rules
 * @property {(name: string, values?: object) => Promise<any>} call
 * @property {(take: (game: Game | null) => void) => void} watch Tells of moves made elsewhere.
 * @property {boolean} [mapCanChange]
 * @property {() => Promise<boolean>} [hasGame] Where that is known long before a call answers.
 */

export {};
