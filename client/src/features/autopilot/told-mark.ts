// How far notifications have come, for each profile. It is in IndexedDB, whose transactions take
// turns across tabs: two tabs can both read an old value from localStorage.

const DATABASE = 'candor-notifications';
const STORE = 'told';

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.addEventListener('upgradeneeded', () => request.result.createObjectStore(STORE));
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(new Error('The browser has no storage.')));
  });
}

/** Raises the mark to this instant, and gives where it stood; null if it had never been set. */
export async function raiseMark(profile: string, at: number): Promise<number | null> {
  const database = await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    const reading = store.get(profile);
    let before: number | null = null;
    reading.addEventListener('success', () => {
      before = typeof reading.result === 'number' ? reading.result : null;
      if (before === null || before < at) store.put(at, profile);
    });
    transaction.addEventListener('complete', () => resolve(before));
    transaction.addEventListener('abort', () => reject(new Error('The browser stored nothing.')));
    database.close();
  });
}
